package dev.stackc.review.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Puts the vertices of a directed graph in columns, each to the right of all that it depends on, and orders each column by
 * where its neighbours are, so that few edges cross.
 */
final class LayeredLayout {
    private static final int SWEEPS = 6;

    private final int[] column;
    private final double[] row;
    private final List<List<Integer>> columns = new ArrayList<>();

    /** A vertex, by its index, that depends on another. */
    record Link(int from, int to) {}

    LayeredLayout(int size, List<Link> links) {
        column = new int[size];
        row = new double[size];
        List<List<Integer>> neighbours = new ArrayList<>();
        IntStream.range(0, size).forEach(vertex -> neighbours.add(new ArrayList<>()));
        for (Link link : links) {
            neighbours.get(link.from()).add(link.to());
            neighbours.get(link.to()).add(link.from());
        }
        rank(links);
        int[] used = Arrays.stream(column).distinct().sorted().toArray();
        Arrays.stream(used).forEach(each -> columns.add(new ArrayList<>()));
        for (int vertex = 0; vertex < size; vertex++) {
            column[vertex] = Arrays.binarySearch(used, column[vertex]);
            columns.get(column[vertex]).add(vertex);
        }
        columns.forEach(this::stack);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (List<Integer> vertices : columns) {
                Map<Integer, Double> pull = new HashMap<>();
                vertices.forEach(vertex -> pull.put(
                        vertex,
                        neighbours.get(vertex).stream()
                                .mapToDouble(other -> row[other])
                                .average()
                                .orElse(size)));
                vertices.sort(Comparator.comparing(pull::get));
                stack(vertices);
            }
        }
    }

    /** No path is longer than the graph is large, which also ends the work on a cycle. */
    private void rank(List<Link> links) {
        boolean moved = true;
        for (int pass = 0; moved && pass < column.length; pass++) {
            moved = false;
            for (Link link : links) {
                if (column[link.from()] <= column[link.to()]) {
                    column[link.from()] = column[link.to()] + 1;
                    moved = true;
                }
            }
        }
    }

    private void stack(List<Integer> vertices) {
        double top = (rows() - vertices.size()) / 2.0;
        for (int i = 0; i < vertices.size(); i++) {
            row[vertices.get(i)] = top + i;
        }
    }

    int columns() {
        return columns.size();
    }

    int rows() {
        return columns.stream().mapToInt(List::size).max().orElse(0);
    }

    int column(int vertex) {
        return column[vertex];
    }

    double row(int vertex) {
        return row[vertex];
    }
}
