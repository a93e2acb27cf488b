package acies.engine.play;

import acies.engine.state.Piece;
import acies.engine.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A decision whose legal orders are just those it lists. */
public final class Choice implements Decision {
    private record Option(Order order, Runnable effect, Supplier<List<Roll<?, ?>>> forecast) {}

    private final Side side;
    private final String title;
    private final Supplier<String> text;
    private final List<Option> options = new ArrayList<>(4);

    public Choice(Side side, String title, Supplier<String> text) {
        this.side = side;
        this.title = title;
        this.text = text;
    }

    public Choice offer(Order order, Runnable effect) {
        return offer(order, effect, List::of);
    }

    public Choice offer(Order order, Runnable effect, Supplier<List<Roll<?, ?>>> forecast) {
        options.add(new Option(order, effect, forecast));
        return this;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String text() {
        return text.get();
    }

    @Override
    public List<Verb> verbs() {
        List<Verb> verbs = new ArrayList<>(options.size());
        options.forEach(option -> verbs.add(option.order().verb()));
        return verbs;
    }

    @Override
    public List<Order> offers() {
        List<Order> offers = new ArrayList<>(options.size());
        options.forEach(option -> offers.add(option.order()));
        return offers;
    }

    @Override
    public List<? extends Piece> about() {
        return options.stream()
                .flatMap(option -> option.order().pieces().stream())
                .distinct()
                .toList();
    }

    @Override
    public @Nullable String check(Order order) {
        return offers().contains(order) ? null : "That is not one of the choices now.";
    }

    @Override
    public void apply(Order order) {
        options.get(offers().indexOf(order)).effect().run();
    }

    @Override
    public List<Roll<?, ?>> forecast(Order order) {
        return options.get(offers().indexOf(order)).forecast().get();
    }
}
