#include "machine/cpu.h"

CpuLevel cpu_level;

#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>

/* These match the flags in configure.ac. Every processor with AVX512BW has AVX512VL. */
__attribute__((constructor)) static void find_level(void) {
    if (!CPU_FEATURE_ACTIVE(AVX2) || !CPU_FEATURE_ACTIVE(FMA) || !CPU_FEATURE_ACTIVE(BMI1) ||
        !CPU_FEATURE_ACTIVE(BMI2))
        return;
    cpu_level = CPU_AVX2;
    if (CPU_FEATURE_ACTIVE(AVX512BW) && CPU_FEATURE_ACTIVE(AVX512DQ) &&
        CPU_FEATURE_ACTIVE(AVX512_VBMI) && CPU_FEATURE_ACTIVE(AVX512_VBMI2))
        cpu_level = CPU_AVX512;
}
#endif
