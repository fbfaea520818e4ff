import { SPANISH, type TelemedicineTexts } from './telemedicine';

export const PORTUGUESE: TelemedicineTexts = {
  tag: 'pt-BR',
  name: 'Português',
  language: 'Idioma',
  title: 'Telemedicina por vídeo',
  description:
    'Consultas médicas por videochamada, com receita digital, prontuário e monitoramento remoto. Incluídas em todos os planos.',
  frame: {
    navigation: 'Principal',
    menu: 'Menu',
    openMenu: 'Abrir o menu',
    close: 'Fechar',
    schedule: 'Agendar uma ligação',
    tagline: 'Telemedicina e cobertura de saúde para viver com tranquilidade.',
    contact: 'Contato',
    chat: 'Fale conosco pelo chat',
    plans: 'Planos',
    information: 'Mais, em espanhol',
    telemedicine: 'Telemedicina',
    faqs: 'Perguntas frequentes',
    terms: 'Termos e condições',
    privacy: 'Política de privacidade',
    producers: 'Portal de corretores',
  },
  hero: {
    eyebrow: 'Telemedicina',
    heading: 'Sua consulta médica,',
    headingEnd: 'onde você estiver.',
    lead: 'Fale com um médico por videochamada, sob demanda e sem sala de espera. Está incluído em todos os planos.',
    action: 'Ver os planos',
    secondAction: 'Iniciar uma consulta',
    note: 'Em uma emergência na Argentina, ligue 107 ou 911.',
    film: { ...SPANISH.hero.film, pause: 'Pausar o vídeo', play: 'Reproduzir o vídeo' },
  },
  services: {
    eyebrow: 'O que inclui',
    heading: 'Antes, durante e depois da consulta',
    lead: 'Seis serviços que acompanham você a distância.',
  },
  features: {
    prescription: {
      title: 'Receita digital',
      text: 'Se o médico indicar um tratamento, você recebe a receita sem papel nem deslocamento.',
    },
    triage: {
      title: 'Triagem com assistente virtual',
      text: 'Conte seus sintomas e receba um diagnóstico presuntivo. Não substitui o médico.',
    },
    history: {
      title: 'Prontuário com IA',
      text: 'Seu histórico e suas consultas, organizados com a ajuda de inteligência artificial.',
    },
    monitoring: {
      title: 'Monitoramento remoto',
      text: 'O acompanhamento da sua saúde continua a distância, entre uma consulta e outra.',
    },
    medicines: {
      title: 'Medicamentos on-line',
      text: 'Compre com desconto e pague com seu token de saúde.',
    },
    dataProtection: {
      title: 'Proteção de dados',
      text: 'Suas informações de saúde são sensíveis: só as tratamos com o seu consentimento.',
    },
  },
  security: {
    eyebrow: 'Políticas e segurança',
    heading: 'Sua saúde é um assunto particular',
    lead: 'Na Argentina, a Lei 25.326 protege os dados de saúde como dados sensíveis.',
    points: [
      {
        title: 'Você decide',
        text: 'Pedimos seu consentimento expresso antes de tratar seus dados de saúde.',
      },
      {
        title: 'Acesso restrito',
        text: 'Sua declaração de saúde não é pública: para abri-la é preciso fazer login e ter permissão.',
      },
      {
        title: 'Seus direitos',
        text: 'Você pode pedir o acesso aos seus dados, sua correção ou sua exclusão.',
      },
    ],
  },
};
