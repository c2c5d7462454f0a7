#include "ui/common/wording.h"

#include "scene/error.h"
#include "search/search.h"

#include <QLocale>
#include <QTextDocument>

#include <cmath>

namespace stakeout::ui {

QString roughDuration(Seconds time) {
    const double seconds = time.count();
    if (seconds < 99.5) {
        return Text::tr("%1 s").arg(qRound(seconds));
    }
    if (seconds < 3600) {
        return Text::tr("%1 min").arg(qRound(seconds / 60));
    }
    return Text::tr("%1 h").arg(QLocale().toString(seconds / 3600, 'f', seconds < 100 * 3600 ? 1 : 0));
}

QString dateTimeText(const QDateTime& time) {
    return time.toString("yyyy-MM-dd HH:mm:ss t");
}

QString probabilityText(double probability) {
    if (probability > 0 && probability < 0.0005) {
        return '<' + QLocale().toString(0.001, 'f', 3);
    }
    return QLocale().toString(probability, 'f', probability > 0 && probability < 0.01 ? 3 : 2);
}

QString percentText(std::optional<double> share) {
    return share ? Text::tr("%1%").arg(qRound(100 * *share)) : QStringLiteral("–");
}

QString basisText(const evaluation::Precision& precision) {
    return Text::tr("%1 of %2").arg(precision.hits).arg(precision.judged);
}

QString countText(std::int64_t count) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(qlonglong(count));
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString menuText(QString text) {
    return text.replace('&', "&&");
}

QString titleOf(search::SearchMethod method) {
    switch (method) {
    case search::SearchMethod::Paper:
        return Text::tr("The paper's search (paper)");
    case search::SearchMethod::Msgm:
        return Text::tr("Hand-set thresholds (msgm)");
    case search::SearchMethod::Bow:
        return Text::tr("Bag of words (bow)");
    case search::SearchMethod::Hpsm:
        break;
    }
    return Text::tr("Exact search (hpsm)");
}

QString truthTitle(feedback::Verdict verdict) {
    return verdict == feedback::Verdict::Relevant ? Text::tr("hit") : Text::tr("miss");
}

QString titleOf(feedback::Verdict verdict) {
    switch (verdict) {
    case feedback::Verdict::Relevant:
        return Text::tr("Relevant");
    case feedback::Verdict::Irrelevant:
        return Text::tr("Irrelevant");
    case feedback::Verdict::Disputed:
        return Text::tr("Disputed");
    case feedback::Verdict::Unmarked:
        break;
    }
    return Text::tr("Unmarked");
}

} // namespace stakeout::ui
