# The web playground.
#
#     make web                 a static site in build/web
#     make serve [PORT=8000]   shows it on localhost

WEB := $(BUILD)/web
WEB_OBJECTS := $(BUILD)/wasm
PORT ?= 8000

# The browser reads files and unpacks gzip itself, and has no threads, FreeType or libpng.
WEB_SOURCES := $(wildcard src/*.c host/universe/*.c host/play/*.c apps/web/wasm/*.c) \
    host/failure.c host/phrase.c $(filter-out %/load.c %/gzip.c,$(wildcard host/formats/*.c)) \
    $(addprefix host/slides/,slides.c flight.c flow.c)
# What the page calls, besides all of wasm/page.h.
WEB_EXPORTS := malloc free words_wrap $(addprefix player_,update resize close \
    set_paused set_speed give_up step step_back restart point undo pan zoom aim fit)
# Built for speed; and for speed with their loops left rolled. All else is built for size.
WEB_HOT := src/add_bytes src/draw_cell8 src/kernel_simd src/radiant_cells src/halo src/mist src/tint
WEB_WARM := src/output src/haze host/play/blend $(addprefix host/universe/,step store hop)

WEB_CC := clang --target=wasm32-wasi
WEB_OPTIMISE := -Oz -fno-slp-vectorize -fno-inline-functions
WEB_CFLAGS = -std=c11 $(WEB_OPTIMISE) $(WARNINGS) $(WEB_WERROR) -msimd128 -mbulk-memory -msign-ext \
    -mnontrapping-fptoint -ftls-model=local-exec -fvisibility=hidden -MMD -MP -D_DEFAULT_SOURCE \
    -DGLOW_FASTEST_ONLY -Isrc -Ihost
WEB_LDFLAGS := -nostartfiles -Wl,--no-entry,--export-dynamic $(WEB_EXPORTS:%=-Wl,--export=%) \
    -Wl,--stack-first,-z,stack-size=1048576,--strip-all -lc-printscan-no-floating-point
# The lowest addresses are the far end of the stack, so no pointer is ever that small.
WEB_SHRINK := wasm-opt -Oz --flatten --rereloop -Oz -Oz -ocimfs 120 \
    --low-memory-unused --traps-never-happen --enable-simd \
    --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
WEB_PACK := esbuild --bundle --minify --format=iife --charset=utf8 --log-level=warning
WEB_PAGE := $(addprefix $(WEB)/,index.html icon.svg main.js style.css glowlife.wasm)

.PHONY: web web-site serve
web:
	@tools/install web gba $(if $(DEVKITARM),,gba-compiler)
	@$(MAKE) -j$(JOBS) web-site

web-site: $(WEB_PAGE) $(WEB)/glowlife.gba

serve: web
	@tools/install serve
	@apps/web/serve $(WEB) $(PORT)

$(WEB):
	@mkdir -p $@

$(WEB_HOT:%=$(WEB_OBJECTS)/%.o): WEB_OPTIMISE := -O2
$(WEB_WARM:%=$(WEB_OBJECTS)/%.o): WEB_OPTIMISE := -O2 -fno-unroll-loops
$(WEB_OBJECTS)/%.o: %.c apps/web/web.mk
	@mkdir -p $(@D)
	@$(WEB_CC) $(WEB_CFLAGS) -c $< -o $@

$(WEB_OBJECTS)/linked.wasm: $(WEB_SOURCES:%.c=$(WEB_OBJECTS)/%.o)
	@$(WEB_CC) $^ $(WEB_LDFLAGS) -o $@

$(WEB)/glowlife.wasm: $(WEB_OBJECTS)/linked.wasm | $(WEB)
	@$(WEB_SHRINK) $< -o $@

$(WEB)/main.js $(WEB)/style.css: $(WEB)/%: apps/web/page/% $(wildcard apps/web/page/*.js) | $(WEB)
	@$(WEB_PACK) $< --outfile=$@

$(WEB)/index.html $(WEB)/icon.svg: $(WEB)/%: apps/web/page/% | $(WEB)
	@sed 's/^ *//' $< >$@

$(WEB)/glowlife.gba: $(BUILD)/glowlife.gba | $(WEB)
	@cp $< $@

-include $(WEB_SOURCES:%.c=$(WEB_OBJECTS)/%.d)
