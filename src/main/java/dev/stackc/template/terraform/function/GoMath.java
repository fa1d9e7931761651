package dev.stackc.template.terraform.function;

/** Powers and logarithms that round as Go's do, since their last digit is printed. */
final class GoMath {
    private GoMath() {}

    /** Shibata's method, which Go uses on x86-64: a Taylor series of a sixteenth of the remainder, squared four times. */
    private static double exp(double value) {
        double twos = Math.rint(value * 1.4426950408889634);
        double remainder = Math.fma(-twos, 2.8235290563031577e-13, Math.fma(-twos, 0.693147180559663, value)) / 16;
        double series = 0;
        double factorial = 40_320;
        for (int term = 8; term > 0; term--) {
            series = Math.fma(series, remainder, 1 / factorial);
            factorial /= term;
        }
        double excess = series * remainder;
        for (int squaring = 0; squaring < 3; squaring++) {
            excess *= excess + 2;
        }
        return Math.scalb(Math.fma(excess, excess + 2, 1), (int) twos);
    }

    static double log(double value) {
        return StrictMath.log(value);
    }

    /** Go multiplies by repeated squaring for the whole part of the exponent, and rounds at each step. */
    static double pow(double base, double exponent) {
        double size = Math.abs(exponent);
        if (base == 0 || !Double.isFinite(base) || size > Integer.MAX_VALUE || (base < 0 && size % 1 != 0)) {
            return StrictMath.pow(base, exponent);
        }
        if (size == 0.5) {
            return exponent > 0 ? Math.sqrt(base) : 1 / Math.sqrt(base);
        }
        long whole = (long) size + (size % 1 > 0.5 ? 1 : 0);
        double fraction = size - (double) whole;
        double result = fraction == 0 ? 1 : exp(fraction * log(base));
        double square = base;
        for (long bits = whole; bits > 0; bits >>= 1) {
            result *= (bits & 1) == 1 ? square : 1;
            square *= square;
        }
        return exponent < 0 ? 1 / result : result;
    }
}
