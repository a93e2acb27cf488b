package acies.app.server.play;

import acies.app.wire.Prompt;
import acies.engine.play.Decision;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import acies.record.journal.WrittenOrder;
import acies.record.store.Bookmark.Chair;
import acies.table.move.Manoeuvres;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A decision shared out among its side's commands. An order belongs to the command that has all its pieces, or else
 * to the commander-in-chief. A phase ends when each command that can act has finished it.
 */
final class Shares {
    private final Notes notes;
    private final Decision decision;
    private final String chief;
    private final String phase;
    private final List<Chair> juniors;

    Shares(Notes notes, Decision decision, int turn) {
        this.notes = notes;
        this.decision = decision;
        this.chief = decision.side().id();
        this.phase = " " + turn + " " + decision.title();
        this.juniors = notes.chairs.stream()
                .filter(chair -> !chair.command().isEmpty() && chair.sides().contains(chief))
                .toList();
    }

    static String command(Chair chair, Side side) {
        return chair.command().isEmpty() ? side.id() : chair.token();
    }

    private String owner(List<String> pieces) {
        List<String> meant = pieces.isEmpty() ? WrittenOrder.ids(decision.about()) : pieces;
        return juniors.stream()
                .filter(chair -> !meant.isEmpty() && chair.command().containsAll(meant))
                .map(Chair::token)
                .findFirst()
                .orElse(chief);
    }

    /** The command that the question as a whole is put to. */
    String asked() {
        return owner(List.of());
    }

    private boolean isSharedPhase() {
        return !juniors.isEmpty() && decision instanceof Manoeuvres;
    }

    /** Whether the order only says that one command has finished. */
    boolean finishes(String verb) {
        return isSharedPhase() && verb.equals(Verb.DONE.id());
    }

    boolean allows(String command, String verb, List<String> pieces) {
        if (notes.ready.contains(command + phase)) {
            return false;
        }
        // An order to the whole army would move the other commands' troops.
        return (isSharedPhase() && pieces.isEmpty())
                ? finishes(verb)
                : owner(pieces).equals(command);
    }

    void finish(String command) {
        notes.ready.removeIf(mark -> !mark.endsWith(phase));
        notes.ready.add(command + phase);
    }

    /** A command's part of the prompt; null if nothing is wanted of it. */
    @Nullable
    Prompt part(Prompt whole, String command) {
        if (juniors.isEmpty()) {
            return whole;
        }
        Prompt part = new Prompt(
                whole.side(),
                whole.title(),
                whole.text(),
                whole.offers().stream()
                        .filter(offer -> allows(command, offer.order().verb(), offer.pieces()))
                        .toList(),
                whole.amounts().stream()
                        .filter(amount -> allows(
                                command, amount.order().verb(), amount.order().pieces()))
                        .toList(),
                whole.groups().stream()
                        .map(group -> part(group, command))
                        .filter(group -> !group.pieces().isEmpty())
                        .toList(),
                whole.about(),
                whole.zone(),
                whole.moves(),
                asked().equals(command) ? whole.standing() : List.of());
        boolean acts = !part.groups().isEmpty()
                || !part.amounts().isEmpty()
                || part.offers().stream()
                        .anyMatch(offer -> !finishes(offer.order().verb()) || command.equals(chief));
        return acts && !notes.ready.contains(command + phase) ? part : null;
    }

    private Prompt.Group part(Prompt.Group group, String command) {
        List<String> own = new ArrayList<>(group.pieces());
        own.removeIf(piece ->
                !owner(group.divisible() ? List.of(piece) : group.pieces()).equals(command));
        return new Prompt.Group(own, group.divisible());
    }

    /** The names of the commands that have yet to answer. The chief's is given. */
    List<String> awaited(Prompt whole, String chiefsName) {
        return Stream.concat(
                        Stream.of(chiefsName).filter(name -> part(whole, chief) != null),
                        juniors.stream()
                                .filter(chair -> part(whole, chair.token()) != null)
                                .map(Chair::name))
                .toList();
    }

    /** Whether the chief has finished this phase. It may still wait for others. */
    boolean isClosing() {
        return notes.ready.contains(chief + phase);
    }
}
