include src/toolchain.mk src/build.mk tests/verify/verify.mk tests/verify/checkpoint.mk tests/hosts.mk

.DEFAULT_GOAL := build
.PHONY: build dist demo demo-build example test test-demo test-python lint format bench \
  bench-chromium bench-misrounding

CLANG_TOOLS := $(TOOLS)/clang-tools/bin
C_FILES := $(shell find src tests -name '*.[ch]' -not -path '*/node_modules/*')

TIDY_WASM_FLAGS = -msimd128 $(shell $(EMCC) --cflags)

build: wasm dist

%node_modules/.package-lock.json: %package-lock.json
	cd ./$* && npm ci --no-audit --no-fund

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

PACKAGES := node_modules/.package-lock.json

dist: wasm $(PACKAGES)
	node js/build/bundle.js

demo: build
	node demo/serve.js

demo-build: build
	node demo/build.js

example:
	@node demo/example.js

test: build
	node tests/portable/run.js
	node --test tests/node/*.test.js tests/io/*.test.js

test-demo: build $(TOOLS)/python/.installed
	node --test --test-concurrency=1 tests/demo/*.test.js

test-python: build $(TOOLS)/python/.installed
	PYTHON=$(TOOLS)/python/bin/python node --test tests/python/*.test.js

lint: build $(TOOLS)/clang-tools/.installed $(TOOLS)/python/.installed $(SIMDE_TOOLS) $(EMCC_TOOLS)
	$(CLANG_TOOLS)/clang-format --dry-run --Werror $(C_FILES)
	$(CLANG_TOOLS)/clang-tidy --quiet $(C_SOURCES) tests/bench/contenders/powf.c -- $(C_FLAGS) $(TIDY_WASM_FLAGS)
	$(CLANG_TOOLS)/clang-tidy --quiet tests/native/*.c tests/verify/*.c -- $(NATIVE_FLAGS) -isystem $(NODE_INCLUDE) \
	  --no-default-config --target=$$($(CC) -dumpmachine) --sysroot=/
	npx prettier --check --log-level warn .
	npx eslint -c .eslint.config.js .
	for project in js demo demo/recipes; do npx tsc -p $$project || exit 1; done
	$(TOOLS)/python/bin/ruff check --quiet --no-cache tests/python

format: $(PACKAGES) $(TOOLS)/clang-tools/.installed
	$(CLANG_TOOLS)/clang-format -i $(C_FILES)
	npx prettier --write --log-level warn .

BENCH_NEEDS := build .build/powf.wasm tests/bench/node_modules/.package-lock.json

# ONLY is a regular expression that picks cases, such as ONLY=float16 or ONLY=threads.
bench: $(BENCH_NEEDS)
	node tests/bench/node.js '$(ONLY)'

bench-chromium: $(BENCH_NEEDS)
	node tests/bench/chromium.js '$(ONLY)'

# PAIRS is an optional file of more inputs.
bench-misrounding: $(BENCH_NEEDS)
	node tests/bench/misrounding.js $(PAIRS)

.build/powf.wasm: tests/bench/contenders/powf.c $(EMCC_TOOLS)
	@mkdir -p $(@D)
	$(EMCC) $(filter-out -sIMPORTED_MEMORY,$(WASM_FLAGS)) -msimd128 $< -o $@
