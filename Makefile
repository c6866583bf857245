include src/toolchain.mk src/build.mk tests/verify/verify.mk tests/verify/checkpoint.mk tests/hosts.mk

.DEFAULT_GOAL := build
.PHONY: build tools dist demo demo-build example test test-demo test-python lint format bench \
  bench-chromium bench-sweep bench-summary bench-misrounding

CLANG_TOOLS := $(TOOLS)/clang-tools/bin
C_FILES := $(shell find src tests js/build -name '*.[ch]' -not -path '*/node_modules/*')

TIDY_WASM_FLAGS = -msimd128 $(shell $(EMCC) --cflags)

build: wasm dist

%node_modules/.package-lock.json: %package-lock.json
	cd ./$* && npm ci --no-audit --no-fund

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

PACKAGES := node_modules/.package-lock.json

# All that the checks install, one after another, so that they can then run side by side.
tools: $(PACKAGES) $(EMCC_TOOLS) $(SIMDE_TOOLS) $(patsubst %,$(TOOLS)/%/.installed,binaryen clang-tools python engines bun)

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
	node --test tests/node/*.test.js tests/io/*.test.js tests/cli/*.test.js tests/fuzz/*.test.js

test-demo: build $(TOOLS)/python/.installed
	node --test --test-concurrency=1 tests/demo/*.test.js

test-python: build $(TOOLS)/python/.installed
	PYTHON=$(TOOLS)/python/bin/python node --test tests/python/*.test.js

lint: build $(TOOLS)/clang-tools/.installed $(TOOLS)/python/.installed $(SIMDE_TOOLS) $(EMCC_TOOLS)
	$(CLANG_TOOLS)/clang-format --dry-run --Werror $(C_FILES)
	$(CLANG_TOOLS)/clang-tidy --quiet $(C_SOURCES) js/build/*.c tests/bench/contenders/libm.c -- $(C_FLAGS) $(TIDY_WASM_FLAGS)
	$(CLANG_TOOLS)/clang-tidy --quiet tests/native/*.c tests/verify/*.c -- $(NATIVE_FLAGS) -isystem $(NODE_INCLUDE) \
	  --no-default-config --target=$$($(CC) -dumpmachine) --sysroot=/
	npx prettier --check --log-level warn .
	npx eslint -c .eslint.config.js .
	for project in js demo demo/recipes; do npx tsc -p $$project || exit 1; done
	$(TOOLS)/python/bin/ruff check --quiet --no-cache tests/python

format: $(PACKAGES) $(TOOLS)/clang-tools/.installed
	$(CLANG_TOOLS)/clang-format -i $(C_FILES)
	npx prettier --write --log-level warn .

BENCH_NEEDS := build .build/libm.wasm tests/bench/node_modules/.package-lock.json

ENGINE := node
bench-in-node := node tests/bench/node.js
bench-in-newest := $(TOOLS)/engines/bin/node tests/bench/node.js
bench-in-bun := $(BUN) --no-install tests/bench/node.js
bench-in-chromium := node tests/bench/chromium.js
bench-needs-newest := $(TOOLS)/engines/.installed
bench-needs-bun := $(TOOLS)/bun/.installed

# ONLY is a regular expression that picks rows by "group: name", such as ONLY=float16 or ONLY=^threads.
# TURNS is how many times each contender is timed.
bench: $(BENCH_NEEDS) $(bench-needs-$(ENGINE))
	$(or $(bench-in-$(ENGINE)),$(error ENGINE is node, newest, bun or chromium)) \
	  --engine=$(ENGINE) --only='$(ONLY)' --turns='$(TURNS)'

bench-chromium:
	$(MAKE) bench ENGINE=chromium

# Every operation beside a plain loop. ONLY picks cases by "operation, dtype, layout, size".
sweep-in-node := node
sweep-in-newest := $(TOOLS)/engines/bin/node
sweep-in-bun := $(BUN) --no-install
bench-sweep: build $(bench-needs-$(ENGINE))
	@$(or $(sweep-in-$(ENGINE)),$(error ENGINE is node, newest or bun)) tests/bench/sweep/run.js --only='$(ONLY)' --turns='$(TURNS)'

# From the results that `make bench` has left in .build. The chart is of ENGINE.
bench-summary:
	@node tests/bench/summary.js $(ENGINE)

# PAIRS is an optional file of more inputs.
bench-misrounding: $(BENCH_NEEDS) .build/oracle.node
	node tests/bench/misrounding.js $(PAIRS)

# A user's build would vectorize what it can.
.build/libm.wasm: tests/bench/contenders/libm.c $(EMCC_TOOLS)
	@mkdir -p $(@D)
	$(EMCC) $(filter-out -sIMPORTED_MEMORY -fno-vectorize,$(WASM_FLAGS)) -msimd128 $< -o $@
