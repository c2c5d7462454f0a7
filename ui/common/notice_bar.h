#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace stakeout::ui {

/// Says what happened, across the top of the window, without stopping the user. Notices gather until dismissed.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void inform(const QString& sentence);
    /// With a button that opens a file, until the next notice.
    void offerFile(const QString& sentence, const QString& buttonText, const QString& path);
    void showError(const QString& sentence);
    void dismiss();
    QString text() const { return m_sentences.join('\n'); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void add(const QString& sentence, bool isFailure);
    void showAll();

    QStringList m_sentences;
    bool m_hasFailure = false;
    QLabel* m_label;
    QPushButton* m_more;
    QPushButton* m_open;
    QString m_offeredPath;
};

} // namespace stakeout::ui
