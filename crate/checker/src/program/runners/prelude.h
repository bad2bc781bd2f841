/* This goes before a C or C++ program. It includes as little as possible, so a forgotten header is still an error. */

/* Replacements for Visual Studio's own functions. The buffer sizes that they take after a %c are ignored.
   MinGW declares these functions itself, so its header must be included before the macros are defined. */
#ifdef _WIN32
#include <stdio.h>
#else
#define __int64 long long
#endif
#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))

/* These replace freopen. They leave the stream as it is, and report success. */
#define gridstep_freopen(name, mode, stream) gridstep_same(stream)
#define gridstep_freopen_s(file, name, mode, stream) gridstep_succeed(*(file) = (stream))
static inline int gridstep_succeed(void *stream) { return !stream; }

#ifdef __cplusplus
template <class T> T *gridstep_same(T *stream) { return stream; }

/* These replace GCC's __gcd and __lg. */
template <class T> constexpr T gridstep_gcd(T a, T b) { return b == 0 ? a : gridstep_gcd<T>(b, a % b); }
template <class T> constexpr T gridstep_lg(T number) { return 63 - __builtin_clzll(number); }

/* Gives an array of variable size its initial values, as GCC does. */
template <class T> T *gridstep_fill(T *array, unsigned long long bytes) {
  for (unsigned long long index = 0; index < bytes / sizeof(T); index++) array[index] = T();
  return array;
}
template <class T, class Value> T *gridstep_fill(T *array, unsigned long long bytes, Value first) {
  if (bytes > 0) *gridstep_fill(array, bytes) = first;
  return array;
}
#else
#define gridstep_same(stream) __extension__({ stream; })
#endif
#line 1
