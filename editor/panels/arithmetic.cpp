#include "panels/arithmetic.h"

#include <QRegularExpression>

#include <cmath>

namespace bw {
namespace {

/// A fault makes the result NaN.
class Calculator {
public:
    explicit Calculator(QStringView text) : m_rest(text) {}

    double result()
    {
        const double value = sum();
        return m_rest.trimmed().isEmpty() ? value : qQNaN();
    }

private:
    bool take(QStringView anyOf)
    {
        m_rest = m_rest.trimmed();
        const bool found = !m_rest.isEmpty() && anyOf.contains(m_rest.front());
        m_rest = m_rest.sliced(found ? 1 : 0);
        return found;
    }

    double sum()
    {
        for (double value = product();;) {
            if (take(u"+"))
                value += product();
            else if (take(u"-−"))
                value -= product();
            else
                return value;
        }
    }

    double product()
    {
        for (double value = factor();;) {
            if (take(u"*×"))
                value *= factor();
            else if (take(u"/÷"))
                value /= factor();
            else
                return value;
        }
    }

    double factor()
    {
        if (take(u"-−"))
            return -factor();
        if (take(u"+"))
            return factor();
        if (take(u"(")) {
            const double value = sum();
            return take(u")") ? value : qQNaN();
        }
        static const QRegularExpression number(
            QStringLiteral("^([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][+-]?[0-9]+)?"));
        QString digits = number.match(m_rest.toString()).captured();
        m_rest = m_rest.sliced(digits.size());
        bool valid = false;
        const double value = digits.replace(u',', u'.').toDouble(&valid);
        return valid ? value : qQNaN();
    }

    QStringView m_rest;
};

} // namespace

std::optional<double> calculate(QStringView text)
{
    constexpr qsizetype longest = 200; // This bounds the depth of brackets.
    const double value = text.size() > longest ? qQNaN() : Calculator(text).result();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace bw
