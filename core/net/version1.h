/* The layers of a version 1 file, which has only weights because all its shapes were fixed. */
#ifndef QS_NET_VERSION1_H
#define QS_NET_VERSION1_H

#include "net/resnet.h"

/* Fills in what a later file has in its header. False if the size is not that of whole blocks. */
bool qs_version1_open(resnet *network);

layer qs_version1_layer(layer_reader *reader);

#endif
