# Renders each score as a WAV file, and as a clip that clips.S puts in the ROM.

GBA_CLIPS := $(patsubst apps/gba/sound/scores/%.score,$(GBA_MADE)/%.clip, \
    $(wildcard apps/gba/sound/scores/*.score))
GBA_MADE_HEADERS += $(GBA_CLIPS)

$(GBA)/synth: $(wildcard apps/gba/sound/tools/*.[ch] host/sound/instrument.[ch]) \
    apps/gba/sound/clip.h apps/gba/sound/packing.h apps/gba/hw/direct_sound.h
	@mkdir -p $(@D)
	@$(GBA_HOST_CC) -Ihost $(filter %.c,$^) -lm -o $@

$(GBA_MADE)/%.wav $(GBA_MADE)/%.clip: apps/gba/sound/scores/%.score $(GBA)/synth
	@mkdir -p $(@D)
	@$(GBA)/synth $< $(GBA_MADE)/$*.wav $(GBA_MADE)/$*.clip

# Named here, the WAV files are no intermediates, which make would delete.
$(GBA)/apps/gba/sound/clips.S.o: $(GBA_CLIPS) $(GBA_CLIPS:.clip=.wav)
