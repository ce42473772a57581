// Monopoly as Codetree sets it: a game that ends on turn 1000 answers -1.
#define LAST_TURN 999
#include "../../monopoly/tests/reference.cpp"
