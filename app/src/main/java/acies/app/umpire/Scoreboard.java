package acies.app.umpire;

import acies.app.umpire.wire.Draft;
import acies.app.umpire.wire.Filled;
import acies.app.umpire.wire.MatchView;
import acies.app.umpire.wire.Measure;
import acies.app.umpire.wire.Named;
import acies.app.umpire.wire.Remark;
import acies.engine.play.Verdict;
import acies.engine.state.Side;
import acies.record.journal.Narrator;
import acies.record.library.Staging;
import acies.table.game.Look;
import acies.table.game.TableBattle;
import acies.table.troops.Stand;
import acies.table.umpire.Entry;
import acies.table.umpire.Labels;
import acies.table.umpire.Ledger;
import acies.table.umpire.Minute;
import acies.table.umpire.Offices;
import acies.table.umpire.Page;
import acies.table.umpire.Posting;
import acies.table.umpire.Ruler;
import acies.table.umpire.Stage;
import acies.table.umpire.Umpire;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An umpired game as it now stands, in the terms of the wire. */
final class Scoreboard {
    private static final List<String> OFFICES =
            List.of(Offices.BEGIN, Offices.NEXT, Offices.OVERRULE, Offices.DISPUTE, Offices.FINISH, Offices.ORDERS);

    private final Staging staging;
    private final Ledger ledger;
    private final Ruler ruler;
    private final Annals annals;
    private final Umpire<?> umpire;
    private final TableBattle<?> battle;

    Scoreboard(Annals annals, Ruler ruler) {
        this.staging = annals.staging();
        this.ledger = annals.ledger();
        this.ruler = ruler;
        this.annals = annals;
        this.umpire = ledger.now(ruler);
        this.battle = umpire.battle();
    }

    String standing() {
        return Objects.requireNonNullElse(
                verdict(), battle.turn() == 0 ? "Before the battle" : "Turn " + battle.turn());
    }

    private @Nullable String verdict() {
        Verdict verdict = ledger.open() < 0 ? battle.verdict() : null;
        return verdict == null ? null : Narrator.verdict(verdict, this::name);
    }

    private String name(Side side) {
        return staging.scenario().force(side).name();
    }

    MatchView view(int number, Archive.Seat seat, List<Archive.Seat> seats) {
        int open = ledger.open();
        int latest = open < 0 ? ledger.latest() : open;
        Minute minute = ledger.minutes().get(latest);
        Entry entry = minute.entry();
        List<Page> pages = open >= 0 || ledger.isCorrection(latest, "") ? List.of() : ledger.pages(latest);
        // Looking at a stored entry's pages has moved the umpire back to it.
        ledger.now(ruler);
        return new MatchView(
                number,
                seat.name(),
                staging.scenario().story().title(),
                staging.rulebook().id(),
                battle.turn(),
                battle.lastTurn(),
                staging.scenario().scale().unit(),
                new Measure(ruler.size(), ruler.unit()),
                open < 0 && battle.decision() instanceof Stage stage ? phase(stage, seat) : null,
                open < 0
                        ? null
                        : new Draft(
                                open,
                                entry.action(),
                                entry.side().id(),
                                minute.last().key(),
                                List.of(),
                                null),
                verdict(),
                annals.logged(latest),
                pages.isEmpty()
                        ? List.of()
                        : Slips.fields(pages.get(pages.size() - 1).blanks()),
                (int) ledger.minutes().stream()
                        .filter(each -> each.status() == Minute.Status.REFUSED)
                        .count(),
                Side.BOTH.stream().map(side -> muster(umpire, side)).toList(),
                umpire.actions().values().stream()
                        .filter(action -> !action.secret() && !OFFICES.contains(action.id()))
                        .map(action -> new Named(action.id(), action.title()))
                        .toList(),
                seat.isUmpire()
                        ? seats.stream()
                                .map(each -> new Named(
                                        each.token(), each.isUmpire() ? "The umpire" : name(Slips.side(each.name()))))
                                .toList()
                        : List.of());
    }

    private MatchView.Phase phase(Stage stage, Archive.Seat seat) {
        List<MatchView.Due> due = stage.actions().stream()
                .filter(offer -> !stage.isShared() || seat.speaksFor(offer.side()))
                .map(offer -> new MatchView.Due(
                        offer.label(),
                        new Draft(
                                null,
                                offer.action(),
                                offer.side().id(),
                                "",
                                offer.values().entrySet().stream()
                                        .sorted(Map.Entry.comparingByKey())
                                        .map(value -> new Filled(value.getKey(), value.getValue()))
                                        .toList(),
                                null)))
                .toList();
        return new MatchView.Phase(
                stage.title(),
                stage.isShared() ? null : stage.side().id(),
                stage.text(),
                due,
                !stage.isHeld(),
                orders(stage.side()));
    }

    private List<Remark> orders(Side side) {
        return annals.accounts().stream()
                .filter(account -> isOrders(account.posting(), side))
                .reduce((first, last) -> last)
                .stream()
                .flatMap(account -> account.story().stream())
                .filter(Account.Line::instruction)
                .map(Account.Line::remark)
                .toList();
    }

    private boolean isOrders(Posting posting, Side side) {
        return posting.turn() == battle.turn()
                && posting.status() == Minute.Status.DONE
                && posting.entry().side() == side
                && posting.entry().action().equals(Offices.ORDERS);
    }

    private <P extends Stand> MatchView.Muster muster(Umpire<P> typed, Side side) {
        List<MatchView.Meter> meters = battle.appearance().gauges(side).stream()
                .map(gauge -> new MatchView.Meter(gauge.label(), gauge.value(), gauge.max(), gauge.text()))
                .toList();
        return new MatchView.Muster(
                side.id(),
                name(side),
                typed.solo(side) != null,
                meters,
                !typed.tracks(side).isEmpty(),
                typed.roster(side).stream().map(piece -> row(typed, piece)).toList());
    }

    private <P extends Stand> MatchView.Row row(Umpire<P> typed, P piece) {
        if (!typed.table().has(piece)) {
            return new MatchView.Row(
                    piece.id(),
                    piece.name(),
                    typed.table().awaits(piece)
                            ? "Comes on in turn " + piece.badge().arrives()
                            : "Lost",
                    false,
                    List.of(),
                    List.of(),
                    0);
        }
        Look look = battle.appearance().look(piece);
        List<String> marks =
                look.markers().stream().map(Look.Marker::text).collect(Collectors.toCollection(ArrayList::new));
        P host = piece.isLeader() ? typed.table().host(piece) : null;
        if (host != null) {
            marks.add("With " + host.name());
        }
        if (!piece.isLeader() && typed.fights().isEngaged(piece)) {
            marks.add("Fighting " + Labels.names(typed.fights().foes(piece)));
        }
        Look.Sheet sheet = look.sheet();
        return new MatchView.Row(
                piece.id(),
                piece.name(),
                typed.describe(piece),
                true,
                marks,
                sheet == null ? List.of() : sheet.boxes(),
                sheet == null ? 0 : sheet.crossed());
    }
}
