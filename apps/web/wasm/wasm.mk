# The player as WebAssembly: glowlife.wasm, and the add-ons that join it when they are needed.

WASM := $(BUILD)/wasm
WASM_FILES := $(addsuffix .wasm,glowlife classic words controls reader picture files)

# The browser reads files, unpacks gzip and decodes pictures itself, and has no threads or FreeType.
# apps/web/lean stands in for some of what is left out.
WASM_SOURCES := $(wildcard src/*.c) host/failure.c host/phrase.c \
    $(filter-out %/load.c %/gzip.c,$(wildcard host/formats/*.c)) \
    $(wildcard host/universe/*.c host/play/*.c) $(patsubst %,host/tour/%.c,exhibit gallery tour) \
    $(patsubst %,host/slides/%.c,slides flight flow image_slides) host/pictures/image.c \
    $(patsubst %,host/export/%.c,export format conveyor writer gif_writer gif_slack lzw indexer \
        quantiser swatches rle_file) \
    $(wildcard apps/web/wasm/*.c apps/web/lean/*.c)
# Built for speed; and for speed with their loops left rolled. All else is built for size.
WASM_HOT := src/add_bytes src/draw_cell8 src/kernel_simd src/radiant_cells src/halo src/mist src/tint
WASM_WARM := src/output src/haze host/play/blend $(addprefix host/universe/,step store hop) \
    $(addprefix host/export/,gif_slack indexer)

WASM_CC := clang --target=wasm32-wasi
WASM_OPTIMISE := -Oz -fno-slp-vectorize -fno-inline-functions
WASM_CFLAGS = -std=c11 $(WASM_OPTIMISE) $(WARNINGS) $(WEB_WERROR) -msimd128 -mbulk-memory \
    -msign-ext -mnontrapping-fptoint -ftls-model=local-exec -MMD -MP -D_DEFAULT_SOURCE \
    -DGLOW_FASTEST_ONLY -DGLOW_CANVAS_ONLY -Isrc -Ihost -Iapps/web/lean -I$(WASM)
# Unless it exports the constructors, of which there are none, each call gets the C library's exit.
WASM_LDFLAGS := -nostartfiles -Wl,--no-entry,--growable-table,--export=__wasm_call_ctors \
    -Wl,--stack-first,-z,stack-size=1048576,--strip-all -lc-printscan-no-floating-point
# The lowest addresses are the far end of the stack, so no pointer is ever that small.
WASM_SHRINK := wasm-opt --dealign -Oz --flatten --rereloop -Oz -Oz -ocimfs 120 \
    --low-memory-unused --traps-never-happen --enable-simd --enable-mutable-globals \
    --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int

$(WASM_HOT:%=$(WASM)/%.o): WASM_OPTIMISE := -O2
$(WASM_WARM:%=$(WASM)/%.o): WASM_OPTIMISE := -O2 -fno-unroll-loops
# What is built in is plain RLE, and so needs no reader.
$(WASM)/host/play/source.o: WASM_CFLAGS += -Dpattern_read=pattern_read_plain
$(WASM)/host/tour/gallery.o: $(WASM)/exhibits.inc
$(WASM)/%.o: %.c apps/web/wasm/wasm.mk
	@mkdir -p $(@D)
	@$(WASM_CC) $(WASM_CFLAGS) -c $< -o $@

$(WASM_FILES:%=$(WASM)/%) &: $(WASM_SOURCES:%.c=$(WASM)/%.o) $(wildcard apps/web/tools/*.js)
	@node apps/web/tools/split.js $(WASM) $(WASM_CC) $(filter %.o,$^) $(WASM_LDFLAGS)

$(WEB)/%.wasm: $(WASM)/%.wasm | $(WEB)
	@$(WASM_SHRINK) $< -o $@

-include $(WASM_SOURCES:%.c=$(WASM)/%.d)
