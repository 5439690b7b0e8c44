/* The whole public interface. */
#ifndef QUINSTONE_H
#define QUINSTONE_H

#include "board.h"
#include "engine.h"
#include "host.h"

#endif
