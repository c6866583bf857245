// Generated from js/ by `make dist`.
