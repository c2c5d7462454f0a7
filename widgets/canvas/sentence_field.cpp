#include "widgets/canvas/sentence_field.h"

#include "widgets/style/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>
#include <QToolTip>

namespace stakeout::widgets {

SentenceField::SentenceField(QWidget* parent)
    : QPlainTextEdit(parent), m_phrases(new QStringListModel(this)), m_completer(new QCompleter(m_phrases, this)) {
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_completer->setWidget(this);
    m_completer->setMaxVisibleItems(8);
    m_completer->popup()->setObjectName("completions");
    m_completer->popup()->setAccessibleName(tr("Completions"));
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &SentenceField::complete);
}

void SentenceField::underline(const std::vector<language::Remark>& problems,
                              const std::vector<language::Remark>& notes) {
    m_problems = problems;
    m_notes = notes;
    paintRemarks();
}

void SentenceField::paintRemarks() {
    QList<QTextEdit::ExtraSelection> selections;
    const auto add = [&](const language::TextSpan& span, const QTextCharFormat& format) {
        QTextCursor words(document());
        const qsizetype end = document()->characterCount() - 1;
        words.setPosition(int(std::min(span.start, end)));
        words.setPosition(int(std::min(span.end(), end)), QTextCursor::KeepAnchor);
        selections.append({words, format});
    };
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::DotLine);
    format.setUnderlineColor(themeColours().muted);
    for (const language::Remark& note : m_notes) {
        add(note.span, format);
    }
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(themeColours().danger);
    format.setForeground(themeColours().danger);
    for (const language::Remark& problem : m_problems) {
        add(problem.span, format);
    }
    setExtraSelections(selections);
}

void SentenceField::offer(const language::Completions& completions) {
    if (completions.phrases.isEmpty() || !hasFocus()) {
        m_completer->popup()->hide();
        return;
    }
    m_completionStart = completions.start;
    m_phrases->setStringList(completions.phrases);
    QTextCursor start(document());
    start.setPosition(int(completions.start));
    QRect place = cursorRect(start).translated(viewport()->pos());
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + 40);
    m_completer->complete(place);
}

void SentenceField::complete(const QString& phrase) {
    QTextCursor word = textCursor();
    word.setPosition(int(m_completionStart), QTextCursor::KeepAnchor);
    word.insertText(phrase + ' ');
    setTextCursor(word);
}

void SentenceField::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView* list = m_completer->popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool hasChoice = list->selectionModel()->hasSelection();
    if (list->isVisible() && (event->key() == Qt::Key_Tab || (isEnter && hasChoice))) {
        const QString phrase = hasChoice ? list->currentIndex().data().toString() : m_phrases->stringList().front();
        list->hide();
        complete(phrase);
    } else if (isEnter) {
        list->hide();
        emit submitted();
    } else if (event->key() == Qt::Key_Escape) {
        list->isVisible() ? list->hide() : emit escaped();
    } else {
        // The list is for the word as it was, until the next one comes.
        if (!event->text().isEmpty()) {
            list->clearSelection();
        } else if (event->key() != Qt::Key_Shift) {
            list->hide();
        }
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool SentenceField::focusNextPrevChild(bool next) {
    // Tab takes a completion first.
    return !m_completer->popup()->isVisible() && QPlainTextEdit::focusNextPrevChild(next);
}

bool SentenceField::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help->pos()).position();
    QStringList sentences;
    for (const std::vector<language::Remark>* remarks : {&m_problems, &m_notes}) {
        for (const language::Remark& remark : *remarks) {
            if (remark.span.start <= position && position <= remark.span.end()) {
                sentences << remark.sentence;
            }
        }
    }
    QToolTip::showText(help->globalPos(),
                       sentences.isEmpty() ? QString() : Qt::convertFromPlainText(sentences.join('\n')), this);
    return true;
}

void SentenceField::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        paintRemarks();
    }
}

} // namespace stakeout::widgets
