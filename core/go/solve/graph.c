#include "go/solve/graph.h"

#include "base/assert.h"
#include "base/memory.h"
#include "base/random.h"

#if !QS_SMALL
static void add_vertex(region_graph *graph, const framed_region *given, int point)
{
    QS_ASSERT(graph->count < MAX_VERTICES);
    int vertex = graph->count++;
    graph->points[vertex] = (int16_t)point;
    graph->all |= vertex_bit(vertex);
    graph->vertex_at[point] = (uint8_t)vertex;
    if (!set_has(&given->contracted, point))
        return;
    int side = set_has(&given->stones[ATTACKER], point);
    graph->contracted[side] |= vertex_bit(vertex);
    point_set seed = set_of(point), chain = qs_set_flood(&seed, &given->stones[side]);
    while ((point = set_pop(&chain)) != QS_NO_POINT)
        graph->vertex_at[point] = (uint8_t)vertex;
}

static void add_vertices(region_graph *graph, const framed_region *given)
{
    point_set rest = given->region;
    for (point_set ring = given->targets; !set_is_empty(&rest);) {
        if (set_is_empty(&ring))
            ring = rest;
        rest = qs_set_minus(&rest, &ring);
        point_set next = qs_set_dilate(&ring, &rest);
        for (int point; (point = set_pop(&ring)) != QS_NO_POINT;)
            if (graph->vertex_at[point] == NO_VERTEX)
                add_vertex(graph, given, point);
        ring = next;
    }
}

/* The corner, the point next to it, the rest of the edge, the 2-2 point, the rest of the second
 * line, and elsewhere. */
static int line_class(const framed_region *given, int point)
{
    int x = min_int(point_x(point), given->width - 1 - point_x(point));
    int y = min_int(point_y(point), given->height - 1 - point_y(point));
    int near = min_int(x, y), far = max_int(x, y);
    return near == 0 ? min_int(far, 2) : near == 1 ? 2 + min_int(far, 2) : 5;
}

static void link_point(region_graph *graph, const framed_region *given, int point)
{
    static const int8_t steps[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                       {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    int vertex = graph->vertex_at[point], hostile_diagonals = 0;
    for (int side = 0; side < 8; side++) {
        int x = point_x(point) + steps[side][0], y = point_y(point) + steps[side][1];
        if (x < 0 || x >= given->width || y < 0 || y >= given->height)
            continue;
        int other = graph->vertex_at[QS_POINT(x, y)];
        int owner = set_has(&given->frame[ATTACKER], QS_POINT(x, y));
        if (other == NO_VERTEX && side < 4)
            graph->anchored[owner] |= vertex_bit(vertex);
        else if (other == NO_VERTEX)
            hostile_diagonals += owner == ATTACKER;
        else if (other != vertex)
            (side < 4 ? graph->neighbours : graph->diagonals)[vertex] |= vertex_bit(other);
    }
    graph->places[vertex] = (uint8_t)(3 * line_class(given, point) + min_int(hostile_diagonals, 2));
}

static uint64_t key_of(const region_graph *graph)
{
    uint64_t key = 0;
    for (int side = DEFENDER; side <= ATTACKER; side++)
        key = hash_of(hash_of(key ^ graph->anchored[side]) ^ graph->contracted[side]);
    for (int vertex = 0; vertex < graph->count; vertex++)
        key = hash_of(key ^ graph->neighbours[vertex]);
    return key;
}

void qs_graph_build(region_graph *graph, const framed_region *given)
{
    zero_bytes(graph, offsetof(region_graph, vertex_at));
    for (int point = 0; point < POINT_LIMIT; point++)
        graph->vertex_at[point] = NO_VERTEX;
    add_vertices(graph, given);
    point_set rest = given->region;
    for (int point; (point = set_pop(&rest)) != QS_NO_POINT;)
        link_point(graph, given, point);
    graph->key = key_of(graph);

    for (int byte = 0; byte < 8; byte++) {
        vertex_set *table = graph->neighbours_by_byte[byte];
        table[0] = 0;
        for (uint32_t bits = 1; bits < 256; bits++) {
            int vertex = 8 * byte + lowest_bit(bits);
            table[bits] =
                table[bits & (bits - 1)] | (vertex < graph->count ? graph->neighbours[vertex] : 0);
        }
    }
}

vertex_set qs_graph_vertices(const region_graph *graph, const point_set *points)
{
    vertex_set set = 0;
    for (int vertex = 0; vertex < graph->count; vertex++)
        set |= (vertex_set)set_has(points, graph->points[vertex]) << vertex;
    return set;
}
#endif
