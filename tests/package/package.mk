# Glowlife as others get it: installed, packaged, fetched, and as a library for boards.

CHECKS += check-package
LONE_CHECKS += check-package
.PHONY: check-package
check-package:
	tests/package/package.sh
