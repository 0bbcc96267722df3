/* The few faults that no caller can be told of: each ends the program with one message and
 * status 2.
 */
#pragma once

/* From now on, running out of memory is such a fault, and so is a mapped file that shrinks. Call it
 * once the language is chosen. */
void fatal_catch(void);

/* For a library that tells of it in its own way. */
_Noreturn void fatal_no_memory(void);

/* What must be done before the message can be seen; or NULL. */
void fatal_set_cleanup(void (*cleanup)(void));
