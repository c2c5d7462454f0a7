#include "ui/common/notice_bar.h"

#include "ui/common/controls.h"
#include "widgets/style/colours.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QAccessible>
#include <QDesktopServices>
#include <QDialog>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QUrl>

namespace stakeout::ui {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), m_label(wrappedLabel()), m_more(new QPushButton), m_open(new QPushButton) {
    setAccessibleName(tr("Notices"));
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QAction* close = makeAction(this, {"dismissNotice", tr("Dismiss"), "close"}, [this] { dismiss(); });
    QHBoxLayout* layout = row({m_label, m_open, m_more, toolButton(close, Qt::ToolButtonIconOnly)}, {38, 5, 8, 5});
    layout->setStretch(0, 1);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_more, &QPushButton::clicked, this, &NoticeBar::showAll);
    m_open->setObjectName("openOffered");
    widgets::setRole(m_open, "primary");
    connect(m_open, &QPushButton::clicked, this, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(m_offeredPath))) {
            showError(tr("No program could be started for %1. Open it by hand.").arg(m_offeredPath));
        }
    });
    hide();
}

void NoticeBar::inform(const QString& sentence) {
    add(sentence, false);
}

void NoticeBar::offerFile(const QString& sentence, const QString& buttonText, const QString& path) {
    inform(sentence);
    m_offeredPath = path;
    m_open->setText(buttonText);
    m_open->show();
}

void NoticeBar::showError(const QString& sentence) {
    add(sentence, true);
}

void NoticeBar::dismiss() {
    m_sentences.clear();
    m_hasFailure = false;
    hide();
}

void NoticeBar::add(const QString& sentence, bool isFailure) {
    constexpr int longestShown = 500;
    m_sentences.removeOne(sentence);
    m_sentences.append(sentence);
    m_hasFailure = isFailure;
    m_open->hide();
    m_label->setText(sentence.left(longestShown));
    m_more->setText(tr("Show all %1").arg(m_sentences.size()));
    m_more->setVisible(m_sentences.size() > 1 || sentence.size() > longestShown);
    setAccessibleDescription(sentence);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::showAll() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(accessibleName());
    auto* all = new QPlainTextEdit(m_sentences.join("\n\n"));
    all->setAccessibleName(accessibleName());
    all->setReadOnly(true);
    dialog->setLayout(column({all}, paneMargins));
    dialog->resize(640, 360);
    dialog->show();
}

void NoticeBar::paintEvent(QPaintEvent*) {
    const widgets::ThemeColours& colours = widgets::themeColours();
    const QColor tone = m_hasFailure ? colours.danger : colours.accent;
    QPainter painter(this);
    painter.fillRect(rect(), widgets::blended(colours.window, tone, 0.14));
    widgets::paintIcon(painter, m_hasFailure ? "warning" : "info", QRectF(12, height() / 2.0 - 9, 18, 18), tone);
}

} // namespace stakeout::ui
