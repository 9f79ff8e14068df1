# The web playground, and the <glow-life> element.
#
#     make web                 a static site in build/web
#     make serve [PORT=8000]   shows it on localhost
#
# `npm pack` in apps/web makes the element's package.

WEB := $(BUILD)/web
WEB_DIST := apps/web/dist
PORT ?= 8000
include apps/web/wasm/wasm.mk

WEB_SCRIPTS := $(wildcard $(addprefix apps/web/,engine/* viewer/* element/* page/*.js page/*/*.js))
WEB_MUXER := apps/web/node_modules/mp4-muxer
WEB_PACK := esbuild --bundle --minify --format=esm --charset=utf8 --log-level=warning
WEB_ELEMENT := $(addprefix $(WEB)/,glow-life.js worker.js $(WASM_FILES))
WEB_PAGE := $(addprefix $(WEB)/,index.html icon.svg style.css main.js video.js mp4-muxer.txt)

.PHONY: web web-site web-dist serve
web:
	@tools/install web gba $(if $(DEVKITARM),,gba-compiler)
	@$(MAKE) -j$(JOBS) web-site

web-site: $(WEB_PAGE) $(WEB_ELEMENT) $(WEB)/glowlife.gba

web-dist:
	@tools/install web
	@$(MAKE) -j$(JOBS) $(WEB_ELEMENT)
	@rm -rf $(WEB_DIST) && mkdir $(WEB_DIST)
	@cp $(WEB_ELEMENT) apps/web/element/glow-life.d.ts LICENSE $(WEB_DIST)

serve: web
	@tools/install serve
	@apps/web/serve $(WEB) $(PORT)

$(WEB):
	@mkdir -p $@

# The drawers come in a file of their own, and what they share with main.js in another.
$(WEB)/main.js: $(WEB_SCRIPTS) | $(WEB)
	@rm -f $(WEB)/page-*.js
	@$(WEB_PACK) apps/web/page/main.js --splitting --chunk-names=page-[hash] --outdir=$(WEB)

$(WEB)/glow-life.js: $(WEB_SCRIPTS) | $(WEB)
	@$(WEB_PACK) apps/web/element/glow-life.js --loader:.css=text --outfile=$@

$(WEB)/worker.js $(WEB)/video.js: $(WEB)/%: apps/web/engine/% $(WEB_SCRIPTS) | $(WEB)
	@$(WEB_PACK) $< --outfile=$@

$(WEB)/video.js: $(WEB_MUXER)/LICENSE

$(WEB_MUXER)/LICENSE: apps/web/package-lock.json
	@npm ci --prefix apps/web --no-audit --no-fund --ignore-scripts --silent && touch $@

$(WEB)/mp4-muxer.txt: $(WEB_MUXER)/LICENSE | $(WEB)
	@cp $< $@

$(WEB)/style.css: apps/web/page/style.css | $(WEB)
	@$(WEB_PACK) $< --outfile=$@

$(WEB)/index.html $(WEB)/icon.svg: $(WEB)/%: apps/web/page/% | $(WEB)
	@sed 's/^ *//' $< >$@

$(WEB)/glowlife.gba: $(BUILD)/glowlife.gba | $(WEB)
	@cp $< $@
