#include "widgets/canvas/read_back.h"

#include "query/sentence.h"
#include "widgets/canvas/inspector_page.h"
#include "widgets/canvas/query_document.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace stakeout::widgets {

ReadBack::ReadBack(QueryDocument& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_sign(new QLabel), m_text(plainLabel({})) {
    setAccessibleName(tr("The query in words"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A height that followed the text would move the canvas under the mouse.
    setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    m_text->setObjectName("querySentence");
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(12, 4, 8, 4);
    row->setSpacing(9);
    row->addWidget(m_sign);
    row->addWidget(m_text, 1);
    setWidget(content);
    connect(&document, &QueryDocument::changed, this, &ReadBack::showDocument);
    connect(&document, &QueryDocument::refused, this, &ReadBack::showFailure);
    showDocument();
}

void ReadBack::showFailure(const QString& sentence) {
    say(sentence, true);
}

void ReadBack::showDocument() {
    QStringList problems;
    std::ranges::transform(m_document.problems(), std::back_inserter(problems), &query::Problem::sentence);
    say(problems.isEmpty() ? query::sentenceOf(m_document.query()) : problems.join('\n'),
        !problems.isEmpty() && !m_document.query().nodes.empty());
}

void ReadBack::say(const QString& text, bool isProblem) {
    m_text->setText(text);
    setRole(m_text, isProblem ? "error" : "");
    const QIcon sign =
        isProblem ? themedIcon("warning", themeColours().danger) : themedIcon("search", themeColours().faint);
    m_sign->setPixmap(sign.pixmap(QSize(18, 18), devicePixelRatioF()));
}

} // namespace stakeout::widgets
