# Firefly's levels and art, turned from text into C.

FIREFLY := apps/gba/firefly
FIREFLY_LEVELS := $(sort $(wildcard $(FIREFLY)/levels/*.txt $(FIREFLY)/levels/scenes/*.txt))
FIREFLY_PACK := $(patsubst %,$(FIREFLY)/tools/%.c,pack tiles art_file level_file source) \
    $(FIREFLY)/logic/figure.c $(FIREFLY)/logic/step.c \
    src/grid.c src/rect.c src/palette.c src/ascii.c
GBA_MADE_SOURCES += $(GBA_MADE)/firefly_art.c

$(GBA)/firefly-pack: $(FIREFLY_PACK) $(wildcard $(FIREFLY)/tools/*.h) $(FIREFLY)/art.h \
    $(wildcard $(FIREFLY)/logic/*.h) apps/gba/tools/finish.h
	@mkdir -p $(@D)
	@$(GBA_HOST_CC) $(FIREFLY_PACK) -o $@

# The folder is listed so that taking a level away counts as a change.
$(GBA_MADE)/firefly_art.c: $(GBA)/firefly-pack $(FIREFLY)/levels $(FIREFLY_LEVELS) \
    $(wildcard $(FIREFLY)/art/*.txt)
	@mkdir -p $(@D)
	@$< $(FIREFLY)/art $(FIREFLY_LEVELS) >$@

# The step of Life runs from IWRAM, as ARM code: see hw/cartridge.ld.
$(GBA)/$(FIREFLY)/logic/step.c.o: GBA_CFLAGS += -marm -Os
