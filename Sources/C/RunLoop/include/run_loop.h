#pragma once

// Has `handler` called, on the caller's thread, whenever a block is added to one of Foundation's run loops.
void dragkit_observe_run_loop_blocks(void (*handler)(void *run_loop));
