/* The policy's network, with what training needs to change it. */
#ifndef NETWORK_H
#define NETWORK_H

#include "learn.h"
#include "tricks/lanes.h"
#include "tricks/policy.h"

typedef struct {
    Weights weights; /* HIDDEN for each row */
    bool kept[ROWS], settled[ROWS]; /* a settled row no longer learns */
    Policy policy;
} Network;

/* Call this whenever `kept` changes, and on a copy. */
static inline void rewire(Network *network) {
    network->policy = new_policy(network->weights.value, network->kept);
}

static inline int network_card(const Network *network, const Deal *deal) {
    return policy_card(&network->policy, deal);
}

#endif
