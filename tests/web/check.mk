# The page's tests in each browser, its benchmark, and its linters. `make format-web` mends the layout.
#
#     make check-web [WEB_BROWSERS=firefox] [WEB_SUITES="links far"] [WEB_TEST="part of a name"]

CHECKS += check-web-briefly
BENCHES += bench-web
LINTS += lint-web
.PHONY: check-web check-web-briefly check-web-engine bench-web lint-web format-web web-subjects

WEB_BROWSERS ?= chromium firefox
WEB_MODULES := tests/web/node_modules
WEB_NODE := GLOWLIFE_BUILD=$(abspath $(BUILD)) node
WEB_PRETTIER := $(WEB_MODULES)/.bin/prettier --log-level warn --print-width 100 apps/web tests/web

$(WEB_MODULES)/.package-lock.json: tests/web/package-lock.json
	npm ci --prefix tests/web --no-audit --no-fund --ignore-scripts

web-subjects: strict $(WEB_MODULES)/.package-lock.json
	@$(MAKE) -j$(JOBS) WEB_WERROR=-Werror web-site

check-web: web-subjects
	@rm -f $(BUILD)/glowlife-*.tgz
	npm pack ./apps/web --silent --pack-destination $(BUILD)
	@$(MAKE) -j$(JOBS) --keep-going --output-sync $(WEB_BROWSERS:%=check-web-in-%) check-web-engine

# Firefox is the slower, so here it has the suites that lean most on the browser.
check-web-briefly:
	@$(MAKE) check-web firefox_SUITES="harness frames work pen share element"

check-web-engine:
	$(WEB_NODE) --test-reporter=spec tests/web/engine.test.js

check-web-in-%:
	WEB_BROWSER=$* GLOWLIFE_PACKAGE=$(abspath $(wildcard $(BUILD)/glowlife-*.tgz)) \
	    $(if $($*_SUITES),WEB_SUITES="$($*_SUITES)") $(WEB_NODE) --test-reporter=spec \
	    $(if $(WEB_TEST),--test-name-pattern="$$WEB_TEST") tests/web/page.test.js

bench-web: web-subjects
	@printf '\n## Web\n\n'
	@$(WEB_NODE) tests/web/bench.js

lint-web: $(WEB_MODULES)/.package-lock.json $(WEB_MUXER)/LICENSE
	$(WEB_PRETTIER) --check
	$(WEB_MODULES)/.bin/eslint --config tests/web/eslint.config.js apps/web tests/web
	$(WEB_MODULES)/.bin/tsc --project tests/web
	$(WEB_MODULES)/.bin/tsc --project tests/web/tsconfig.tools.json

format-web: $(WEB_MODULES)/.package-lock.json
	$(WEB_PRETTIER) --write
