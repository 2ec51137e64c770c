// Each problem that has a class Node means another one, so its signature.h says which.
#ifdef KATA_NODE
KATA_NODE
#endif
