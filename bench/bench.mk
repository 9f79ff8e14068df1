CHECKS += bench-xtensa
BENCHES += bench-desktop bench-export bench-window bench-xtensa bench-thumb
.PHONY: bench-desktop bench-export bench-window bench-xtensa bench-thumb profile-xtensa

bench-desktop: strict
	@printf '\n## Desktop\n\n'
	@$(BUILD)/strict/bench_color
	@$(BUILD)/strict/bench_process $(BUILD)/strict/glowlife $(BUILD)/strict/classic_render
	@$(BUILD)/strict/bench_frames

bench-export: strict
	@tools/install test
	@printf '\n## Export\n\n'
	@bench/export.sh $(BUILD)/strict/glowlife

bench-window: strict
	@tools/install test
	@printf '\n## Window\n\n'
	@bench/window.sh $(BUILD)/strict/glowlife

$(XTENSA)/bench.elf: $(call xtensa_objects,bench/xtensa.c bench/classic.c)

bench-xtensa: $(XTENSA)/bench.elf $(XTENSA_COUNTER)
	@printf '\n## Xtensa\n\n'
	@$(XTENSA_RUN) $<

WORKLOAD ?= soup
profile-xtensa: $(XTENSA)/bench.elf $(XTENSA_COUNTER)
	@$(XTENSA_PROFILE) $< $(WORKLOAD)

bench-thumb: $(THUMB_SMALLEST)
	@printf '\n## Thumb\n\n'
	@$(THUMB_FOOTPRINT)
