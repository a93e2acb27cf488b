package acies.table.umpire;

import acies.engine.state.Piece;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Names for pieces that share their unit's, so that players can tell them apart. */
public final class Labels {
    private Labels() {}

    /** Pieces of one side and name are numbered from 1: "Hastati 2", or "Legion 1/2". The function remakes a piece under a new name. */
    public static <P extends Stand> List<P> numbered(List<P> pieces, BiFunction<P, String, P> remake) {
        Map<String, Long> sharing = pieces.stream().collect(Collectors.groupingBy(Labels::kind, Collectors.counting()));
        Map<String, Integer> counted = new HashMap<>();
        return pieces.stream()
                .map(piece -> sharing.getOrDefault(kind(piece), 0L) == 1
                        ? piece
                        : remake.apply(
                                piece,
                                piece.name()
                                        + (piece.name().matches("(?s).*[0-9]") ? "/" : " ")
                                        + counted.merge(kind(piece), 1, Integer::sum)))
                .toList();
    }

    /** Every one of some pieces, such as "Hastati 1, 2, 3 and Velites 2". */
    public static String names(List<? extends Piece> pieces) {
        Map<String, List<String>> units = new LinkedHashMap<>();
        for (Piece piece : pieces) {
            String unit = piece instanceof Stand stand ? stand.badge().name() : piece.name();
            units.computeIfAbsent(unit, unused -> new ArrayList<>())
                    .add(piece.name().substring(unit.length()));
        }
        List<String> names = units.entrySet().stream()
                .map(unit -> unit.getKey()
                        + unit.getValue().stream()
                                .distinct()
                                .reduce((some, next) -> some + ", " + next.substring(1))
                                .orElse(""))
                .toList();
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }

    /** A stand-in for some pieces of one side, which bears all their names. */
    public static Piece asOne(List<? extends Piece> pieces) {
        Piece first = pieces.get(0);
        return new Piece(first.index(), first.id(), first.side(), names(pieces));
    }

    /** Whether an enemy among some pieces has its name. */
    public static boolean hasTwin(Piece piece, List<? extends Piece> among) {
        return among.stream()
                .anyMatch(other -> other.isEnemyOf(piece) && other.name().equals(piece.name()));
    }

    private static String kind(Stand piece) {
        return piece.side().id() + piece.name();
    }
}
