package acies.app.umpire;

import acies.app.umpire.wire.Logged;
import acies.engine.state.Side;
import acies.record.library.Staging;
import acies.table.umpire.Entry;
import acies.table.umpire.Ledger;
import acies.table.umpire.Minute;
import acies.table.umpire.Offices;
import acies.table.umpire.Posting;
import acies.table.umpire.Ruler;
import acies.table.umpire.Solo;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ledger with the account of each of its entries. An entry is told when it is played, and then only read. */
record Annals(Staging staging, Ledger ledger, List<Account> accounts) {
    static Annals begun(Staging staging, @Nullable Solo solo, Ruler ruler) {
        List<Entry> opening = List.of(Entry.of(Offices.BEGIN, Side.A, ruler));
        return new Annals(
                        staging,
                        Ledger.played(staging.rulebook().rules(), staging.scenario(), solo, opening),
                        List.of())
                .toldFrom(0);
    }

    static Annals resumed(Staging staging, @Nullable Solo solo, List<Account> stored) {
        List<Posting> postings = stored.stream().map(Account::posting).toList();
        int finished = (int) postings.stream()
                .takeWhile(posting -> posting.status() != Minute.Status.OPEN)
                .count();
        return new Annals(
                        staging, Ledger.resumed(staging.rulebook().rules(), staging.scenario(), solo, postings), stored)
                .toldFrom(finished);
    }

    /** With new accounts of the entries from one on, which the ledger has just played. */
    Annals toldFrom(int first) {
        Stream<Account> fresh = IntStream.range(first, ledger.postings().size())
                .mapToObj(index -> new Teller(
                                staging.scenario(), ledger.entry(index).ruler())
                        .account(
                                ledger.postings().get(index),
                                ledger.title(index),
                                ledger.minutes().get(index)));
        return new Annals(
                staging,
                ledger,
                Stream.concat(accounts.stream().limit(first), fresh).toList());
    }

    /** The accounts that differ from the stored ones, by their places. */
    Map<Integer, Account> changesFrom(List<Account> stored) {
        return IntStream.range(0, accounts.size())
                .filter(index -> index >= stored.size() || !Objects.equals(accounts.get(index), stored.get(index)))
                .boxed()
                .collect(Collectors.toMap(index -> index, accounts::get));
    }

    Logged logged(int index) {
        return accounts.get(index).logged(index, ledger.mayStrike(index));
    }
}
