# A 5 GB checkpoint through the command. It needs 11 GB in the temporary folder.

.PHONY: verify-checkpoint

verify: verify-checkpoint

verify-checkpoint: build $(TOOLS)/python/.installed
	PYTHON=$(TOOLS)/python/bin/python node tests/verify/checkpoint.js
