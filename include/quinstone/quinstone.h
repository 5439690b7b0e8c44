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
#include "opening.h"
#include "player.h"
#include "proof.h"
#include "puzzle.h"
#include "reader.h"
#include "record.h"
#include "review.h"
#include "score.h"

#endif
