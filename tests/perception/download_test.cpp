#include "perception/models/model_download.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace stakeout;
using namespace stakeout::perception;
using perception::PinnedModel;

/// Talks only to its own server on the loopback interface.
class DownloadTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        QVERIFY(m_server.listen(QHostAddress::LocalHost));
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
        m_model = {"Toy",
                   "MIT",
                   QString("http://127.0.0.1:%1/toy.onnx").arg(m_server.serverPort()),
                   "toy.onnx",
                   m_content.size(),
                   QCryptographicHash::hash(m_content, QCryptographicHash::Sha256).toHex()};
    }

    void init() {
        QFile::remove(m_model.cachePath());
        qunsetenv("HF_HUB_OFFLINE");
        m_busyAnswers.clear();
        m_requests = 0;
    }

    void followsARedirectAndCaches() {
        m_answer = reply("200 OK", m_content);
        double share = 0;
        QVERIFY(!m_model.isCached());
        m_model.download({.onStep = [&](double done, const QString&) { share = done; }});
        QCOMPARE(share, 1.0);
        QVERIFY(m_model.isCached());
        QFile cached(m_model.cachePath());
        QVERIFY(cached.open(QIODevice::ReadWrite) && cached.write("rot") == 3 && cached.flush());
        QVERIFY(!m_model.isCached());
    }

    void keepsNothingButThePinnedFile_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("message");
        QTest::newRow("refused") << reply("403 Forbidden", "no") << "could not be downloaded";
        QTest::newRow("cut off") << reply("200 OK", m_content).chopped(100) << "could not be downloaded";
        QTest::newRow("another file") << reply("200 OK", m_content.toUpper()) << "SHA-256";
        QTest::newRow("too long") << reply("200 OK", m_content.repeated(3)) << "SHA-256";
    }
    void keepsNothingButThePinnedFile() {
        QFETCH(QByteArray, answer);
        QFETCH(QString, message);
        m_answer = answer;
        const QString error = errorOf([&] { m_model.download({}); });
        QVERIFY2(error.contains(message), qPrintable(error));
        QVERIFY(!QFile::exists(m_model.cachePath()));
    }

    void asksABusyServerAgain_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<int>("refusals");
        QTest::addColumn<int>("requests");
        QTest::newRow("until it answers") << QByteArray("\r\nRetry-After: 0") << 4 << 5;
        QTest::newRow("with no stated delay") << QByteArray() << 1 << 2;
        QTest::newRow("but not for ever") << QByteArray("\r\nRetry-After: 0") << 9 << 5;
        QTest::newRow("nor in an hour") << QByteArray("\r\nRetry-After: 3600") << 1 << 1;
    }
    void asksABusyServerAgain() {
        QFETCH(QByteArray, header);
        QFETCH(int, refusals);
        QFETCH(int, requests);
        m_answer = reply("200 OK", m_content);
        m_busyAnswers.fill(reply("429 Too Many Requests" + header, "wait"), refusals);
        const QString error = errorOf([&] { m_model.download({}); });
        QCOMPARE(m_requests, requests);
        QCOMPARE(m_model.isCached(), requests > refusals);
        QCOMPARE(error.isEmpty(), requests > refusals);
    }

    void canBeCancelledWhileItWaitsToAskAgain() {
        m_answer = reply("429 Too Many Requests\r\nRetry-After: 60", {});
        std::stop_source stop;
        const auto onNotice = [&](const QString& notice) { notice.contains("busy") && stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, m_model.download({.stop = stop.get_token(), .onNotice = onNotice}));
        QCOMPARE(m_requests, 1);
    }

    void asksNothingWhenOffline() {
        m_answer = reply("200 OK", m_content);
        qputenv("HF_HUB_OFFLINE", "True");
        QVERIFY_THROWS_EXCEPTION(perception::HubUnavailable, m_model.download({}));
        QCOMPARE(m_requests, 0);
        qputenv("HF_HUB_OFFLINE", "0");
        m_model.download({});
        QCOMPARE(m_requests, 1);
    }

    void anEmptyMirrorIsNone() {
        qputenv("HF_ENDPOINT", "http://127.0.0.1/hub/");
        QVERIFY(perception::pinnedModels().back().url.startsWith("http://127.0.0.1/hub/facebook/"));
        qputenv("HF_ENDPOINT", "");
        QVERIFY(perception::pinnedModels().back().url.startsWith("https://huggingface.co/facebook/"));
    }

    void canBeCancelledWhileTheServerIsSilent() {
        m_answer.clear();
        QVERIFY_THROWS_EXCEPTION(Cancelled, m_model.download({m_stop.get_token()}));
        QVERIFY(!QFile::exists(m_model.cachePath()));
    }

private:
    static QByteArray reply(const QByteArray& status, const QByteArray& body) {
        return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
               "\r\n\r\n" + body;
    }

    void answer(QTcpSocket& socket) {
        if (m_answer.isEmpty()) {
            m_stop.request_stop();
            return;
        }
        if (socket.readAll().startsWith("GET /toy")) {
            socket.write(reply("302 Found\r\nLocation: /stored", {}));
        } else {
            socket.write(m_busyAnswers.value(m_requests++, m_answer));
        }
        socket.disconnectFromHost();
    }

    QByteArray m_content = QByteArray("weights ").repeated(20'000);
    QByteArray m_answer;
    /// Given first, one to each request.
    QByteArrayList m_busyAnswers;
    int m_requests = 0;
    QTcpServer m_server;
    PinnedModel m_model;
    std::stop_source m_stop;
};

STAKEOUT_TEST(DownloadTest)
#include "download_test.moc"
