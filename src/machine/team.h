/* OpenMP's threads. */
#pragma once

#include <stdbool.h>

/* Gives back `wanted`, with the threads ready if it is true. It is the condition of every parallel
 * region: #pragma omp parallel if (team_ready(count > FEW)) */
bool team_ready(bool wanted);
