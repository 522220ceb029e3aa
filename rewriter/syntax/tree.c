#include "rewriter/syntax/tree.h"

struct program program;
