/* The whole public interface. */
#ifndef QUINSTONE_H
#define QUINSTONE_H

#include "board.h"
#include "engine.h"
#include "evaluation.h"
#include "game.h"
#include "host.h"
#include "life.h"
#include "morphology.h"
#include "player.h"
#include "reader.h"
#include "record.h"
#include "review.h"
#include "score.h"

#endif
