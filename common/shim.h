/* What the shim, the layer and the command agree on. */
#ifndef CLDIAG_COMMON_SHIM_H
#define CLDIAG_COMMON_SHIM_H

/* In the layer's folder, built or installed. */
#define SHIM_FOLDER "cldiag-shim"
/* The path of the library that the shim calls. */
#define SHIM_REAL_VARIABLE "CLDIAG_REAL_OPENCL"
/* Exported by the shim alone. */
#define SHIM_SYMBOL "cldiag_shim"

/* For clGetLayerInfo: the address of an atomic_bool. While that is set, the layer refuses loaders.
 */
enum { LAYER_REFUSAL_SWITCH = 0x7c1d5a1f };

#endif
