glow_add_test(test_universe SOURCES test_universe.c support.c LIBS glow_universe)
