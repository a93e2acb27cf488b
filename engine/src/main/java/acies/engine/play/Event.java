package acies.engine.play;

import acies.engine.procedure.Resolution;
import acies.engine.state.Piece;
import acies.engine.state.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened, as data. Words are made from it elsewhere. */
public sealed interface Event {
    /**
     * A kind of happening. Its id is written in saves.
     *
     * @param template words in which {@code {piece}}, {@code {other}}, {@code {side}}, {@code {value}} and
     *     {@code {distance}} (the value as a length) are filled in
     */
    record Kind(String id, String template) {}

    record Happened(
            Kind kind,
            @Nullable Side side,
            List<? extends Piece> pieces,
            @Nullable Piece other,
            int value) implements Event {}

    record Rolled(Roll<?, ?> roll, Resolution<?> resolution) implements Event {}
}
