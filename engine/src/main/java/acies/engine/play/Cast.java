package acies.engine.play;

import acies.engine.data.Words;
import acies.engine.form.Form;
import acies.engine.procedure.Line;
import acies.engine.state.Piece;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which pieces stand for the columns of a tally, so that a roll can be told with their names. */
public final class Cast {
    private static final int MOST_NAMES = 3;

    private final @Nullable Cast earlier;
    private final String who;
    private final List<? extends Piece> pieces;

    private Cast(@Nullable Cast earlier, String who, List<? extends Piece> pieces) {
        this.earlier = earlier;
        this.who = who;
        this.pieces = pieces;
    }

    public static Cast of(String who, Piece piece) {
        return of(who, List.of(piece));
    }

    public static Cast of(String who, List<? extends Piece> pieces) {
        return new Cast(null, who, pieces);
    }

    public Cast and(String other, Piece piece) {
        return and(other, List.of(piece));
    }

    public Cast and(String other, List<? extends Piece> others) {
        return new Cast(this, other, others);
    }

    /** All who stand for a name such as {@code a}, or the one that {@code a2} means. */
    public List<? extends Piece> playing(String name) {
        if (name.equals(who)) {
            return pieces;
        }
        for (int i = 1; i < pieces.size(); i++) {
            if (name.equals(Form.numbered(who, i))) {
                return List.of(pieces.get(i));
            }
        }
        return earlier == null ? List.of() : earlier.playing(name);
    }

    /** Who heads a column. Where the next entry has a column of its own, the first stands alone in this one. */
    public List<? extends Piece> heading(String name, List<Line> lines) {
        List<? extends Piece> all = playing(name);
        String second = Form.numbered(name, 1);
        return all.size() > 1 && lines.stream().anyMatch(line -> line.who().equals(second)) ? all.subList(0, 1) : all;
    }

    /** A number for whoever was cast first. */
    int key() {
        if (earlier != null) {
            return earlier.key();
        }
        return pieces.isEmpty() ? 0 : pieces.get(0).index();
    }

    public List<Piece> pieces() {
        List<Piece> all = earlier == null ? new ArrayList<>() : earlier.pieces();
        all.addAll(pieces);
        return all;
    }

    /** An outcome's text with names in it. */
    public String tell(String template) {
        return Words.fill(template, name -> playing(name).isEmpty() ? name : names(playing(name)));
    }

    /** The pieces' names as a phrase, each said once. */
    public static String names(List<? extends Piece> pieces) {
        List<String> names = pieces.stream().map(Piece::name).distinct().toList();
        if (names.size() > MOST_NAMES) {
            return String.join(", ", names.subList(0, MOST_NAMES - 1)) + " and " + (names.size() - MOST_NAMES + 1)
                    + " others";
        }
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }
}
