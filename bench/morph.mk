CHECKS += bench-morph-xtensa
BENCHES += bench-morph
.PHONY: bench-morph bench-morph-xtensa

$(XTENSA)/morph.elf: $(call xtensa_objects,bench/morph_xtensa.c)

bench-morph-xtensa: $(XTENSA)/morph.elf $(XTENSA_COUNTER)
	@printf '\n## Morphs\n\n'
	@$(XTENSA_RUN) $<

bench-morph: bench-morph-xtensa strict
	@printf '\n'
	@$(BUILD)/strict/bench_morph
	@printf '\n'
	@said=$$($(BUILD)/strict/test_morph_travel 2>&1) || { echo "$$said"; exit 1; }; \
	    echo "$$said" | grep '^|'
