package dev.stackc.value;

import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Python's list. Templates change it in place, so it belongs to one render. */
public final class ListValue extends Sequence {
    private final List<Slot> slots;
    private boolean literal;

    public ListValue() {
        this.slots = new ArrayList<>();
    }

    public ListValue(Collection<? extends Slot> items) {
        Limit.ITEMS.check(items.size());
        this.slots = new ArrayList<>(items);
    }

    /** A list that a template wrote with brackets. Ansible copies such a one where it would share any other. */
    public static ListValue literal(Collection<? extends Slot> items) {
        return new ListValue(items).literalIf(true);
    }

    ListValue literalIf(boolean condition) {
        literal = condition;
        return this;
    }

    public boolean isLiteral() {
        return literal;
    }

    public static ListValue of(Value... items) {
        return new ListValue(Arrays.asList(items));
    }

    public static ListValue ofStrings(Collection<String> items) {
        ListValue list = new ListValue();
        for (String item : items) {
            list.add(Str.of(item));
        }
        return list;
    }

    @Override
    public int size() {
        return slots.size();
    }

    @Override
    public Value get(int index) {
        return slots.get(index).force();
    }

    /** The live items, deferred ones unread, for changes in place. */
    public List<Slot> slots() {
        return slots;
    }

    public void add(Slot item) {
        Limit.ITEMS.check(slots.size() + 1L);
        slots.add(item);
    }

    public void addAll(Collection<? extends Slot> items) {
        Limit.ITEMS.check((long) slots.size() + items.size());
        slots.addAll(items);
    }

    @Override
    public String typeName() {
        return "list";
    }
}
