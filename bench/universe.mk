BENCHES += bench-universe
.PHONY: bench-universe

bench-universe: strict
	@tools/install test bench
	@printf '\n## Universe\n\n'
	@bench/universe.sh $(BUILD)/strict/glowlife
