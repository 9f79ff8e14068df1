#     make firefly-recordings   makes a winning recording of each level or plan that is new or changed
#     make bench-firefly        each level's worst frame on the ROM

BENCHES += bench-firefly
.PHONY: firefly-recordings firefly-solve bench-firefly

firefly-recordings: $(patsubst apps/gba/firefly/levels/%.txt,tests/gba/firefly/recordings/%.keys,\
    $(wildcard apps/gba/firefly/levels/[0-9]*.txt))

tests/gba/firefly/recordings/%.keys: apps/gba/firefly/levels/%.txt \
    tests/gba/firefly/recordings/%.plan | firefly-solve
	$(BUILD)/strict/firefly-solve $^ >$@

firefly-solve:
	@tools/install build test
	@$(MAKE) configure-strict
	@cmake --build $(BUILD)/strict --target firefly-solve

bench-firefly: configure-strict
	@cmake --build $(BUILD)/strict --target gba_firefly_tour >&2
	@$(MAKE) -j$(JOBS) gba-rom >&2
	@printf '\n## Firefly\n\n'
	@GLOWLIFE_ROM=$(GBA_ROM) $(BUILD)/strict/gba_firefly_tour
