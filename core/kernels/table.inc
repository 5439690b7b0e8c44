/* The table of a file whose functions have the names of its fields. This is no header, because the
 * single file gives each source's functions names of their own. */
#define KERNELS_NAMED(set)                                                                         \
    {                                                                                              \
        .name = #set, any_flags, find_flags, argmax, influence_pass, NETWORK_KERNELS(set)          \
    }
