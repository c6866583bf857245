# The package in other engines, loaders and hosts, and beside other libraries.
.PHONY: test-engines test-packaging test-interop record-pendulums

ENGINES_NEED := build $(TOOLS)/engines/.installed $(TOOLS)/bun/.installed tests/engines/workerd/node_modules/.package-lock.json

test-engines: $(ENGINES_NEED)
	node --test --test-reporter=spec tests/engines/engines.test.js

# Rewrites the digests that the demo shows beside the visitor's own.
record-pendulums: $(ENGINES_NEED)
	node --test --test-reporter=spec tests/engines/record-pendulums.js

test-packaging: build tests/packaging/node_modules/.package-lock.json
	node --test --test-reporter=spec --test-concurrency=1 tests/packaging/*.test.js

# The folder has a package.json of its own, so the checkout is linked in as a user's project would have it.
test-interop: build tests/interop/node_modules/.package-lock.json
	ln -sfn ../../.. tests/interop/node_modules/lanewise
	node --test --test-reporter=spec tests/interop/*.test.js
