// Start Taxi, with a switch for each of its mistakes.
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "reference.h"

const bool UNREACHABLE_DESTINATION_UNCHECKED = mistake("unreachable-destination-unchecked");
const bool UNREACHABLE_PASSENGER_UNCHECKED = mistake("unreachable-passenger-unchecked");
const bool STRANDED_PASSENGERS_IGNORED = mistake("stranded-passengers-ignored");
const bool EMPTY_TANK_ON_ARRIVAL_FAILS = mistake("empty-tank-on-arrival-fails");
const bool EMPTY_TANK_AT_PICKUP_PRINTS_ZERO = mistake("empty-tank-at-pickup-prints-zero");
const bool SEARCH_QUITS_AT_FIRST_DRY_CELL = mistake("search-quits-at-first-dry-cell");
const bool TIE_BY_SEARCH_ORDER = mistake("tie-by-search-order");
const bool TIE_BY_INPUT_ORDER = mistake("tie-by-input-order");
const bool TIE_IGNORES_COLUMN = mistake("tie-ignores-column");
const bool PASSENGER_UNDERFOOT_MISSED = mistake("passenger-underfoot-missed");
const bool PASSENGER_UNDERFOOT_NOT_REMOVED = mistake("passenger-underfoot-not-removed");
const bool START_AND_DESTINATION_OVERWRITE = mistake("start-and-destination-overwrite");
const bool SHARED_DESTINATION_OVERWRITTEN = mistake("shared-destination-overwritten");
const bool PASSENGERS_BLOCK_THE_RIDE = mistake("passengers-block-the-ride");
const bool RIDE_IGNORES_WALLS = mistake("ride-ignores-walls");

// A cell is row * WIDTH + column. Rows and columns count from 1, and all around them is wall.
const int WIDTH = 22, CELLS = WIDTH * WIDTH;
const int UP_LEFT_RIGHT_DOWN[] = {-WIDTH, -1, 1, WIDTH};
const int NO_ROUTE = -1, NOWHERE = -1, FAILED = -1;

bool is_road[CELLS];
int waiting_at[CELLS];  // a passenger's number, or 0
std::vector<int> bound_for[CELLS];
int destination_of[CELLS];

struct Search {
    std::vector<int> distance = std::vector<int>(CELLS, NO_ROUTE);
    std::vector<int> met;
};

template <class CanEnter>
Search search_from(int start, CanEnter can_enter) {
    Search search;
    search.distance[start] = 0;
    search.met.push_back(start);
    for (size_t head = 0; head < search.met.size(); head++) {
        int cell = search.met[head];
        for (int step : UP_LEFT_RIGHT_DOWN) {
            int next = cell + step;
            if (!is_road[next] || search.distance[next] != NO_ROUTE || !can_enter(next)) continue;
            search.distance[next] = search.distance[cell] + 1;
            search.met.push_back(next);
        }
    }
    return search;
}

bool wins_tie(int cell, int met_earlier) {
    if (TIE_BY_SEARCH_ORDER) return false;
    if (TIE_BY_INPUT_ORDER) return waiting_at[cell] < waiting_at[met_earlier];
    if (TIE_IGNORES_COLUMN) return cell / WIDTH <= met_earlier / WIDTH;
    return cell < met_earlier;
}

// The next passenger's cell, and the distance to it.
std::pair<int, int> nearest_passenger(int taxi) {
    Search search = search_from(taxi, [](int) { return true; });
    if (UNREACHABLE_PASSENGER_UNCHECKED) {
        int best = NOWHERE;
        for (int cell = 0; cell < CELLS; cell++) {
            if (!waiting_at[cell]) continue;
            if (best == NOWHERE || search.distance[cell] < search.distance[best]) best = cell;
        }
        return {best, search.distance.at(best)};
    }
    int best = NOWHERE;
    for (int cell : search.met) {
        if (!waiting_at[cell] || (PASSENGER_UNDERFOOT_MISSED && cell == taxi)) continue;
        if (best != NOWHERE && search.distance[cell] > search.distance[best]) break;
        if (best == NOWHERE || wins_tie(cell, best)) best = cell;
    }
    return {best, best == NOWHERE ? NO_ROUTE : search.distance[best]};
}

int ride_length(int passenger, int start, int fuel) {
    int goal = destination_of[passenger];
    if (RIDE_IGNORES_WALLS) {
        return std::abs(start / WIDTH - goal / WIDTH) + std::abs(start % WIDTH - goal % WIDTH);
    }
    Search search = search_from(start, [&](int cell) {
        return !(PASSENGERS_BLOCK_THE_RIDE && waiting_at[cell] && cell != goal);
    });
    for (int cell : search.met) {
        for (int expected : bound_for[cell]) {
            if (expected == passenger) return search.distance[cell];
        }
        if (SEARCH_QUITS_AT_FIRST_DRY_CELL && search.distance[cell] == fuel) break;
    }
    return NO_ROUTE;
}

int drive(int taxi, int fuel, int passengers) {
    for (int served = 0; served < passengers; served++) {
        auto [start, approach] = nearest_passenger(taxi);
        if (start == NOWHERE) return STRANDED_PASSENGERS_IGNORED ? fuel : FAILED;
        int passenger = waiting_at[start];
        if (!(PASSENGER_UNDERFOOT_NOT_REMOVED && approach == 0)) waiting_at[start] = 0;
        fuel -= approach;
        if (fuel < 0) return FAILED;
        if (EMPTY_TANK_AT_PICKUP_PRINTS_ZERO && fuel == 0) break;

        int ride = ride_length(passenger, start, fuel);
        if (ride == NO_ROUTE && !UNREACHABLE_DESTINATION_UNCHECKED) return FAILED;
        fuel -= ride;
        if (fuel < 0 || (EMPTY_TANK_ON_ARRIVAL_FAILS && fuel == 0)) return FAILED;
        fuel += 2 * ride;
        taxi = destination_of[passenger];
    }
    return fuel;
}

int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) std::abort();
    return number;
}

int read_cell() {
    int row = read_number();
    return row * WIDTH + read_number();
}

int main() {
    int side = read_number(), passengers = read_number(), fuel = read_number();
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) is_road[row * WIDTH + col] = read_number() == 0;
    }
    int taxi = read_cell();
    for (int passenger = 1; passenger <= passengers; passenger++) {
        int start = read_cell(), goal = read_cell();
        if (START_AND_DESTINATION_OVERWRITE) {
            bound_for[start].clear();
            waiting_at[goal] = 0;
        }
        if (SHARED_DESTINATION_OVERWRITTEN) bound_for[goal].clear();
        waiting_at[start] = passenger;
        bound_for[goal].push_back(passenger);
        destination_of[passenger] = goal;
    }
    std::printf("%d\n", drive(taxi, fuel, passengers));
}
