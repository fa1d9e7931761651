package dev.stackc.value;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list, a tuple or a range: items by position. */
public abstract sealed class Sequence implements Value permits ListValue, Tuple, Range {
    public abstract int size();

    public abstract Value get(int index);

    /** A read-only view, which works out each deferred item as it is reached. */
    @Override
    public List<Value> iterate() {
        return new Items();
    }

    @Override
    public boolean truthy() {
        return size() > 0;
    }

    @Override
    public String repr() {
        return Printing.container(this);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Sequence sequence && Structure.equal(this, sequence);
    }

    @Override
    public final int hashCode() {
        return Structure.hash(this);
    }

    @Override
    public String toString() {
        return repr();
    }

    private final class Items extends AbstractList<Value> implements RandomAccess {
        @Override
        public Value get(int index) {
            return Sequence.this.get(index);
        }

        @Override
        public int size() {
            return Sequence.this.size();
        }
    }
}
