// Makes the kernel calls that stdin describes, each buffer in an allocation of its exact size so that the sanitizers
// see any overrun, and writes every buffer back to stdout.
//
// A call is a name of NAME_BYTES, then for each of ARGUMENTS a 32-bit kind and value. A buffer's value is its size,
// and its bytes follow. A float's value is its bits.
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 40, ARGUMENTS = 12, BUFFER = 1, FLOAT = 2 };

// Unused parameters are harmless, and a float has a register of its own, wherever it stands.
typedef void *Word;
typedef void (*Kernel)(Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, float);

static void require(int condition) {
  if (!condition) abort();
}

int main(void) {
  char name[NAME_BYTES];
  while (fread(name, NAME_BYTES, 1, stdin) == 1) {
    struct {
      uint32_t kind, value;
    } heads[ARGUMENTS];
    union {
      void *pointer;
      uintptr_t number;
    } args[ARGUMENTS];
    float real = 0;
    for (int k = 0; k < ARGUMENTS; k++) {
      require(fread(&heads[k], sizeof *heads, 1, stdin) == 1);
      args[k].number = heads[k].value;
      if (heads[k].kind == FLOAT) memcpy(&real, &heads[k].value, sizeof real);
      if (heads[k].kind != BUFFER) continue;
      args[k].pointer = malloc(heads[k].value);
      require(fread(args[k].pointer, heads[k].value, 1, stdin) == 1);
    }
    const Kernel kernel = (Kernel)dlsym(RTLD_DEFAULT, name);
    require(kernel != NULL);
    kernel(args[0].pointer, args[1].pointer, args[2].pointer, args[3].pointer, args[4].pointer, args[5].pointer,
           args[6].pointer, args[7].pointer, args[8].pointer, args[9].pointer, args[10].pointer, args[11].pointer,
           real);
    for (int k = 0; k < ARGUMENTS; k++) {
      if (heads[k].kind != BUFFER) continue;
      require(fwrite(args[k].pointer, heads[k].value, 1, stdout) == 1);
      free(args[k].pointer);
    }
  }
}
