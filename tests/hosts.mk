# The package in other engines, loaders and hosts.
.PHONY: test-engines test-packaging

test-engines: build $(TOOLS)/engines/.installed
	node --test --test-reporter=spec tests/engines/engines.test.js

test-packaging: build tests/packaging/node_modules/.package-lock.json
	node --test --test-reporter=spec --test-concurrency=1 tests/packaging/*.test.js
